local plugin = require('puzzle-ls')

local M = {}

local function check_program()
  local program = plugin.program()
  if not program then
    vim.health.info('The server is started by a function in your configuration')
  elseif vim.fn.executable(program) == 0 then
    vim.health.error(('`%s` was not found'):format(program), plugin.how_to_install)
  else
    local version = vim.system({ program, '--version' }, { text = true }):wait().stdout or ''
    vim.health.ok(('%s at %s'):format(vim.trim(version), vim.fn.exepath(program)))
  end
end

function M.check()
  vim.health.start('puzzle-ls')
  if vim.fn.has('nvim-0.11') == 0 then
    vim.health.error('Neovim 0.11 or later is required')
    return
  end
  check_program()
  local clients = vim.lsp.get_clients({ name = plugin.name })
  for _, client in ipairs(clients) do
    for buffer in pairs(client.attached_buffers) do
      vim.health.ok(('Attached to %s (%s)'):format(vim.api.nvim_buf_get_name(buffer), vim.bo[buffer].filetype))
    end
  end
  if #clients == 0 then
    vim.health.info('No buffer is attached. Open a file such as words.txt or board.txt')
  end
end

return M
