if vim.g.loaded_puzzle_ls then
  return
end
vim.g.loaded_puzzle_ls = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify_once('puzzle-ls needs Neovim 0.11 or later', vim.log.levels.WARN)
  return
end

local plugin = require('puzzle-ls')
local group = vim.api.nvim_create_augroup('puzzle-ls', {})

require('puzzle-ls.filetype').register()
vim.lsp.enable(plugin.name)

vim.api.nvim_create_user_command('Puzzle', function(command)
  plugin.run(unpack(command.fargs))
end, { nargs = '+', complete = plugin.complete, desc = 'Run a puzzle-ls job on this file' })

vim.api.nvim_create_autocmd('LspAttach', {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if client and client.name == plugin.name then
      vim.lsp.inlay_hint.enable(true, { bufnr = event.buf })
      require('puzzle-ls.completion').attach(client, event.buf)
      if vim.bo[event.buf].filetype == 'puzzle-words' then
        plugin.show_lenses(event.buf)
      end
    end
  end,
})

-- When a partner changes, Neovim fetches hints again only for the buffers that are shown.
vim.api.nvim_create_autocmd('BufWinEnter', {
  group = group,
  callback = function(event)
    local filter = { bufnr = event.buf }
    if vim.lsp.get_clients({ name = plugin.name, bufnr = event.buf })[1] and vim.lsp.inlay_hint.is_enabled(filter) then
      vim.lsp.inlay_hint.enable(false, filter)
      vim.lsp.inlay_hint.enable(true, filter)
    end
  end,
})

vim.api.nvim_create_autocmd({ 'CmdlineLeave', 'SourcePost', 'BufEnter' }, {
  group = group,
  callback = vim.schedule_wrap(plugin.update_settings),
})

---@type table<string, string>
local links = {
  ['type.covered'] = 'Function',
  ['type.crossing'] = 'DiagnosticWarn',
  ['type.leftover'] = 'Comment',
  ['type.open'] = 'Operator',
  ['type.city'] = 'DiagnosticWarn',
  ['type.road'] = 'Function',
  ['type.plain'] = 'Comment',
  ['type.mark'] = 'String',
  ['mod.complete'] = 'Underlined',
}
for _, filetype in ipairs(require('puzzle-ls.filetype').all) do
  for token, target in pairs(links) do
    vim.api.nvim_set_hl(0, ('@lsp.%s.%s'):format(token, filetype), { link = target, default = true })
  end
end
