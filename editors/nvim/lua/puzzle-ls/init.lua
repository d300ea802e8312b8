local M = {}

M.name = 'puzzle_ls'

M.how_to_install = 'Install it with `cargo install --locked --path .` in its repository, '
  .. "or name it with vim.lsp.config('puzzle_ls', { cmd = { PATH, 'serve' } })."

---@type table<string, string>
M.commands = {
  solve = 'solve',
  generate = 'generate',
  add = 'addWords',
  fill = 'fillGrid',
  print = 'print',
  play = 'print',
  book = 'book',
  complete = 'completeBoard',
  rearrange = 'rearrangeBoard',
  reading = 'changeReading',
  cancel = 'cancel',
}

---@type string[]
local subcommands = vim.list_extend({ 'preview' }, vim.tbl_keys(M.commands))

---The program that the configuration starts, unless a function starts it.
---@return string?
function M.program()
  local cmd = vim.lsp.config[M.name].cmd
  return type(cmd) == 'table' and cmd[1] or nil
end

---Sends a running server the settings of the latest `vim.lsp.config` call, which Neovim only reads at the start.
function M.update_settings()
  local settings = vim.lsp.config[M.name].settings
  for _, client in ipairs(vim.lsp.get_clients({ name = M.name })) do
    if settings and not vim.deep_equal(settings, client.config.settings) then
      client.config.settings, client.settings = settings, settings
      client:notify('workspace/didChangeConfiguration', { settings = settings })
    end
  end
end

---The folders or files that were typed, or else the current file's folder.
---@param paths string[]
---@return string[]
local function lesson_uris(paths)
  if #paths == 0 then
    return { vim.uri_from_fname(vim.fn.expand('%:p:h')) }
  end
  local uris = {}
  for _, typed in ipairs(paths) do
    local is_pattern = not vim.uv.fs_stat(vim.fs.normalize(typed))
    local matches = is_pattern and vim.fn.glob(typed, true, true) or {}
    for _, path in ipairs(#matches > 0 and matches or { typed }) do
      table.insert(uris, vim.uri_from_fname(vim.fs.abspath(vim.fs.normalize(path))))
    end
  end
  return uris
end

---Runs one of the server's commands on the current buffer, or opens the preview.
---@param name string
---@param ... string `grow` or `drop`; for `book`, the lessons
function M.run(name, ...)
  local on_failure = name ~= 'book' and ... or 'fail'
  if not vim.list_contains(subcommands, name) or not vim.list_contains({ 'fail', 'grow', 'drop' }, on_failure) then
    vim.notify('Usage: :Puzzle ' .. table.concat(M.complete('', 'Puzzle '), '|') .. ' [grow|drop]', vim.log.levels.ERROR)
    return
  end
  local needs_buffer = name ~= 'cancel' and name ~= 'book'
  local client = vim.lsp.get_clients({ name = M.name, bufnr = needs_buffer and 0 or nil })[1]
  if not client then
    vim.notify('puzzle-ls is not attached to this buffer; see :checkhealth puzzle-ls', vim.log.levels.ERROR)
    return
  end
  if name == 'preview' then
    require('puzzle-ls.preview').open()
    return
  end
  M.update_settings()
  local target = name == 'book' and lesson_uris({ ... }) or vim.uri_from_bufnr(0)
  local arguments = { target, { onFailure = on_failure, play = name == 'play' } }
  client:exec_cmd({ title = name, command = 'puzzle-ls.' .. M.commands[name], arguments = arguments }, { bufnr = 0 })
end

---@param typed string
---@param line string
---@return string[]
function M.complete(typed, line)
  if line:match('^%s*%S+%s+book%s') then
    return vim.fn.getcompletion(typed, 'file')
  end
  local choices = line:match('^%s*%S+%s+%S+%s') and { 'grow', 'drop' } or subcommands
  table.sort(choices)
  return vim.tbl_filter(function(choice)
    return vim.startswith(choice, typed)
  end, choices)
end

---As Neovim 0.12 draws a lens above a first line, it makes room in the current window, even if the lens is in another.
---That window then shows a row twice until it is drawn afresh.
---@param event vim.api.keyset.create_autocmd.callback_args
local function redraw_after_lenses(event)
  local request = event.data.request
  if request.method == 'textDocument/codeLens' and request.type == 'complete' then
    vim.schedule(function()
      if event.buf ~= vim.api.nvim_get_current_buf() and vim.fn.bufwinid(event.buf) ~= -1 then
        vim.cmd('redraw | redraw!')
      end
    end)
  end
end

---Shows a word list's code lenses, one of which says how it is read.
---@param buffer integer
function M.show_lenses(buffer)
  local enable = vim.tbl_get(vim.lsp.codelens, 'enable')
  local group = vim.api.nvim_create_augroup('puzzle-ls.lenses.' .. buffer, {})
  if enable then
    enable(true, { bufnr = buffer })
    vim.api.nvim_create_autocmd('LspRequest', { group = group, buffer = buffer, callback = redraw_after_lenses })
    return
  end
  -- Neovim 0.11 fetches them only when it is told to.
  local function refresh()
    vim.lsp.codelens.refresh({ bufnr = buffer })
  end
  vim.api.nvim_create_autocmd({ 'BufEnter', 'LspNotify' }, { group = group, buffer = buffer, callback = refresh })
  refresh()
end

---Sets the current buffer up for one of the four file types.
---@param is_columnar boolean Whether it is a grid or tiles, in which spelling and wrapping only get in the way.
function M.set_buffer_options(is_columnar)
  vim.bo.commentstring = '# %s'
  vim.bo.comments = ':#'
  vim.b.undo_ftplugin = 'setlocal commentstring< comments< spell< wrap< complete< textwidth<'
  if is_columnar then
    vim.opt_local.spell = false
    vim.opt_local.wrap = false
    vim.opt_local.textwidth = 0
    vim.opt_local.complete = vim.fn.has('nvim-0.12') == 1 and 'o' or ''
  end
  local program = M.program()
  if program and vim.fn.executable(program) == 0 then
    vim.notify_once(('The server `%s` was not found. %s'):format(program, M.how_to_install), vim.log.levels.WARN)
  end
end

return M
