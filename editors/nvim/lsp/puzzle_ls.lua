---@type vim.lsp.Config
return {
  cmd = { 'puzzle-ls', 'serve' },
  filetypes = require('puzzle-ls.filetype').all,
  -- Partners are found by folder, so one server with no root serves every buffer.
  flags = { debounce_text_changes = 0, exit_timeout = false },
  handlers = {
    ---Neovim would run the system's opener on an external file, and fail loudly where there is none.
    ---@param params lsp.ShowDocumentParams
    ---@param context lsp.HandlerContext
    ['window/showDocument'] = function(err, params, context)
      if params.external then
        return { success = vim.ui.open(vim.uri_to_fname(params.uri)) ~= nil }
      end
      -- A report or a new file opens beside the file that it came from.
      local window = vim.fn.bufwinid(vim.uri_to_bufnr(params.uri))
      if window == -1 then
        vim.cmd('rightbelow vsplit')
      else
        vim.api.nvim_set_current_win(window)
      end
      return vim.lsp.handlers['window/showDocument'](err, params, context)
    end,
  },
  ---@param code integer
  ---@param signal integer
  on_exit = function(code, signal)
    if code ~= 0 or (signal ~= 0 and signal ~= 15) then
      vim.schedule(function()
        vim.notify('puzzle-ls has stopped. Save and `:edit` the file to start it again.', vim.log.levels.WARN)
      end)
    end
  end,
}
