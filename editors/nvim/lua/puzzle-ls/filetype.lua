local M = {}

---@type string[]
M.all = { 'puzzle-grid', 'puzzle-words', 'puzzle-tiles', 'puzzle-board' }

---@type table<string, string>
local by_part = {
  puzzle = 'puzzle-grid',
  wordsearch = 'puzzle-grid',
  words = 'puzzle-words',
  wordlist = 'puzzle-words',
  tiles = 'puzzle-tiles',
  board = 'puzzle-board',
}

---Lua's patterns know only ASCII letters, so other characters become `x` if they are letters, or else a space.
---@param char string
---@return string
local function as_ascii(char)
  local code = vim.fn.char2nr(char)
  local is_symbol = (code < 0xC0 and code ~= 0xAA and code ~= 0xB5 and code ~= 0xBA) or code == 0xD7 or code == 0xF7
  local class = vim.fn.charclass(char)
  return (is_symbol or class == 0 or class == 1 or class == 3) and ' ' or 'x'
end

---The last part of the name that is a kind decides. The name ends in `.txt` or in that part.
---@param path string
---@param buffer integer?
---@return string?
function M.of(path, buffer)
  -- Neovim asks again with endings such as `.bak` taken off.
  if buffer and buffer > 0 and vim.startswith(vim.api.nvim_buf_get_name(buffer), path) then
    path = vim.api.nvim_buf_get_name(buffer)
  end
  local name = vim.fs.basename(path):gsub('[\194-\244][\128-\191]*', as_ascii):lower()
  local filetype, is_last = nil, false
  for part, after in name:gmatch('(%a+)()') do
    if by_part[part] then
      filetype, is_last = by_part[part], after > #name
    end
  end
  return (is_last or vim.endswith(name, '.txt')) and filetype or nil
end

---Neovim keeps one rule for each text of a pattern, and other plugins use `.*`. So these name our parts, in any case.
function M.register()
  local patterns = {}
  for part in pairs(by_part) do
    local any_case = part:gsub('.', function(letter)
      return '[' .. letter .. letter:upper() .. ']'
    end)
    patterns['.*' .. any_case .. '.*'] = { M.of, { priority = 1 } }
  end
  vim.filetype.add({ pattern = patterns })
end

return M
