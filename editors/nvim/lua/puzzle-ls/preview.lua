---The server's drawing of the current file, in characters, in a split.
local M = {}

---@type integer? The buffer that holds the drawing, for as long as a window shows it.
local canvas
---@type integer The last file of ours that was entered.
local source = 0
---Counts the requests, since an earlier answer may come later.
local latest = 0

---@class puzzle_ls.Drawing
---@field text string?
---@field status string?
---@field message string? What to show instead.

---@param buffer integer
---@return vim.lsp.Client?
local function client_of(buffer)
  return vim.api.nvim_buf_is_valid(buffer) and vim.lsp.get_clients({ name = 'puzzle_ls', bufnr = buffer })[1] or nil
end

---@param buffer integer
---@param drawing puzzle_ls.Drawing
local function paint(buffer, drawing)
  local text = drawing.text and ('%s\n\n%s'):format(drawing.status, drawing.text) or drawing.message or ''
  vim.bo[buffer].modifiable = true
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, vim.split(text, '\n', { trimempty = true }))
  vim.bo[buffer].modifiable = false
end

local function redraw()
  local current = vim.api.nvim_get_current_buf()
  source = client_of(current) and current or source
  local client = client_of(source)
  if not client then
    return
  end
  latest = latest + 1
  local number = latest
  local params = { textDocument = vim.lsp.util.make_text_document_params(source), text = true }
  ---@diagnostic disable-next-line: param-type-mismatch (the method is the server's own)
  client:request('puzzle-ls/preview', params, function(_, drawing)
    if canvas and drawing and number == latest then
      paint(canvas, drawing)
    end
  end, source)
end

---@return integer
local function new_canvas()
  local name = 'puzzle-ls://preview'
  -- A session brings the name back, with nothing behind it.
  if vim.fn.bufexists(name) == 1 then
    vim.api.nvim_buf_delete(vim.fn.bufadd(name), { force = true })
  end
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_name(buffer, name)
  vim.bo[buffer].bufhidden = 'wipe'
  vim.bo[buffer].undolevels = -1
  vim.bo[buffer].modifiable = false
  vim.keymap.set('n', 'q', '<Cmd>bwipeout<CR>', { buffer = buffer, desc = 'Close the preview' })
  local group = vim.api.nvim_create_augroup('puzzle-ls.preview', {})
  vim.api.nvim_create_autocmd({ 'BufEnter', 'LspNotify' }, { group = group, callback = redraw })
  vim.api.nvim_create_autocmd('BufWipeout', {
    group = group,
    buffer = buffer,
    callback = function()
      canvas = nil
      vim.api.nvim_del_augroup_by_id(group)
    end,
  })
  return buffer
end

---The cursor stays in the text.
function M.open()
  canvas = canvas or new_canvas()
  if vim.fn.bufwinid(canvas) == -1 then
    local window = vim.api.nvim_open_win(canvas, false, { split = 'right', win = -1, style = 'minimal' })
    vim.wo[window][0].wrap = false
  end
  redraw()
end

return M
