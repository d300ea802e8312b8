---Neovim's own completion inserts only an item's first word, and replaces nothing after the cursor. Tiles and
---rows need the whole edit, so the line is put back as it was and the edit is applied to it.
local M = {}

---@param client vim.lsp.Client
---@param buffer integer
function M.attach(client, buffer)
  local group = vim.api.nvim_create_augroup('puzzle-ls.completion.' .. buffer, {})
  local asked_in = ''

  vim.api.nvim_create_autocmd('LspRequest', {
    group = group,
    buffer = buffer,
    callback = function(event)
      if event.data.request.type == 'pending' and event.data.request.method == 'textDocument/completion' then
        asked_in = vim.api.nvim_get_current_line()
      end
    end,
  })

  vim.api.nvim_create_autocmd('CompleteDone', {
    group = group,
    buffer = buffer,
    callback = function()
      local chosen = vim.tbl_get(vim.v.completed_item, 'user_data', 'nvim', 'lsp')
      local item = chosen and chosen.client_id == client.id and chosen.completion_item
      if not item or item.insertTextFormat == vim.lsp.protocol.InsertTextFormat.Snippet then
        return
      end
      local range = item.textEdit.range
      local from = vim.str_byteindex(asked_in, client.offset_encoding, range.start.character, false)
      local to = vim.str_byteindex(asked_in, client.offset_encoding, range['end'].character, false)
      local head = asked_in:sub(1, from) .. item.textEdit.newText
      local lines = vim.split(head .. asked_in:sub(to + 1), '\r?\n')
      vim.api.nvim_buf_set_lines(buffer, range.start.line, range.start.line + 1, false, lines)
      vim.api.nvim_win_set_cursor(0, { range.start.line + 1, #lines == 1 and #head or 0 })
    end,
  })

  vim.lsp.completion.enable(true, client.id, buffer)
end

return M
