if exists('b:current_syntax')
  finish
endif

syntax match puzzleOpen /[._?+-]/
syntax match puzzleHole /\*/
syntax match puzzleNumber /\v^\s*\d+(\s*[x×,; ]\s*\d+){0,2}[,; \t]*$/
syntax match puzzleHeading /^[^#]\+:\s*$/
runtime syntax/puzzle-common.vim

highlight default link puzzleOpen Operator
highlight default link puzzleHole NonText
highlight default link puzzleHeading Title
let b:current_syntax = 'puzzle-grid'
