if exists('b:current_syntax')
  finish
endif

runtime syntax/puzzle-tiles.vim
syntax match puzzleEmpty /\.\|\<00000\>/
syntax keyword puzzleScore score points

highlight default link puzzleEmpty NonText
highlight default link puzzleScore Keyword
let b:current_syntax = 'puzzle-board'
