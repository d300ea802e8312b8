if exists('b:current_syntax')
  finish
endif

runtime syntax/puzzle-common.vim
syntax match puzzleComment /#.*/
syntax match puzzleNumber /\v<[x×]?\d+[x×]?>/
syntax match puzzleTile /\v<[crpf]{4}([tsj10_*+]|>)/ contains=puzzleCity,puzzleRoad,puzzlePlain,puzzleMark
syntax match puzzleCity /c/ contained
syntax match puzzleRoad /r/ contained
syntax match puzzlePlain /[pf]/ contained
syntax match puzzleMark /[tsj10_*+]/ contained

highlight default link puzzleCity DiagnosticWarn
highlight default link puzzleRoad Function
highlight default link puzzlePlain Comment
highlight default link puzzleMark String
let b:current_syntax = 'puzzle-tiles'
