---Neovim's own completion inserts only an item's first word, and replaces nothing after the cursor. Tiles and
---rows need the whole edit, so the line is put back as it was and the edit is applied to it.
local M = {}

---@param item lsp.CompletionItem
---@return boolean
local function is_snippet(item)
  return item.insertTextFormat == vim.lsp.protocol.InsertTextFormat.Snippet
end

---@param item lsp.CompletionItem
---@param asked_in string The line as it was when the item was asked for.
---@param encoding 'utf-8'|'utf-16'|'utf-32'
local function rewrite_line(item, asked_in, encoding)
  local range, text = item.textEdit.range, item.textEdit.newText
  if is_snippet(item) then
    text = text:gsub('%${%d+:(.-)}', '%1')
  end
  local from = vim.str_byteindex(asked_in, encoding, range.start.character, false)
  local to = vim.str_byteindex(asked_in, encoding, range['end'].character, false)
  local head = asked_in:sub(1, from) .. text
  local lines = vim.split(head .. asked_in:sub(to + 1), '\r?\n')
  vim.api.nvim_buf_set_lines(0, range.start.line, range.start.line + 1, false, lines)
  local typed = vim.split(head, '\r?\n')
  vim.api.nvim_win_set_cursor(0, { range.start.line + #typed, #typed[#typed] })
end

---While an item is chosen, these keys would leave part of it in the line, or split the row. CTRL-Y takes the item, and
---CTRL-E drops it.
local instead = {
  [vim.keycode('<CR>')] = '<C-y>',
  [vim.keycode('<BS>')] = '<C-e>',
  [vim.keycode('<C-h>')] = '<C-e>',
  [vim.keycode('<C-w>')] = '<C-e><C-w>',
  [vim.keycode('<C-u>')] = '<C-e><C-u>',
  -- Neovim's own mappings of those two start with it.
  [vim.keycode('<C-g>')] = '<C-e><C-g>',
}

---@param completed table? One of Neovim's own items.
---@param client vim.lsp.Client
---@return lsp.CompletionItem?
local function item_of(completed, client)
  local chosen = vim.tbl_get(completed or {}, 'user_data', 'nvim', 'lsp')
  return chosen and chosen.client_id == client.id and chosen.completion_item or nil
end

---@param client vim.lsp.Client
---@param buffer integer
function M.attach(client, buffer)
  local group = vim.api.nvim_create_augroup('puzzle-ls.completion.' .. buffer, {})
  local keys = vim.api.nvim_create_namespace('puzzle-ls.completion')
  local asked_in = ''

  ---@return boolean
  local function has_chosen_item()
    if vim.api.nvim_get_current_buf() ~= buffer then
      return false
    end
    local menu = vim.fn.complete_info({ 'items', 'selected' })
    return item_of(menu.items[menu.selected + 1], client) ~= nil
  end

  ---@param key string
  ---@return string? An empty one discards the key.
  local function on_key(key)
    if key == vim.keycode('<C-c>') and has_chosen_item() then
      -- It ends the completion with no event, and throws away any keys that are fed.
      local row, line = vim.fn.line('.'), asked_in
      vim.schedule(function()
        vim.api.nvim_buf_set_lines(buffer, row - 1, row, false, { line })
      end)
    end
    if not instead[key] or not has_chosen_item() then
      return nil
    end
    vim.on_key(nil, keys)
    vim.api.nvim_feedkeys(vim.keycode(instead[key]), 'in', false)
    return ''
  end

  vim.api.nvim_create_autocmd('LspRequest', {
    group = group,
    buffer = buffer,
    callback = function(event)
      if event.data.request.type == 'pending' and event.data.request.method == 'textDocument/completion' then
        asked_in = vim.api.nvim_get_current_line()
        -- Starting a completion ends the last one once more, and its item has been applied.
        vim.v.completed_item = vim.empty_dict()
        vim.on_key(on_key, keys)
      end
    end,
  })

  vim.api.nvim_create_autocmd('CompleteDone', {
    group = group,
    buffer = buffer,
    callback = function()
      local item = item_of(vim.v.completed_item, client)
      if not item then
        return
      end
      -- After CTRL-Y, Neovim expands a snippet and edits the other lines. Esc or more typing keeps the item without that.
      local is_accepted = vim.v.event.reason == 'accept'
      if not is_snippet(item) or not is_accepted then
        rewrite_line(item, asked_in, client.offset_encoding)
      end
      if not is_accepted then
        vim.lsp.util.apply_text_edits(item.additionalTextEdits or {}, buffer, client.offset_encoding)
      end
    end,
  })

  vim.lsp.completion.enable(true, client.id, buffer)
end

return M
