if exists('b:current_syntax')
  finish
endif

syntax match puzzleHint /\v([:=\t]| - |,\ze").*/
syntax match puzzleNumber /\v^\s*\d+\s*$/
syntax match puzzleNumber /\v[ \t,;]+\d+[ \t,;]+\d+>/ nextgroup=puzzleScoredHint
syntax match puzzleScoredHint /.\+/ contained
runtime syntax/puzzle-common.vim

highlight default link puzzleHint String
highlight default link puzzleScoredHint String
let b:current_syntax = 'puzzle-words'
