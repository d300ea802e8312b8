-- Drives the plugin and the real server in headless Neovim. `test/run` starts it.
local root = vim.fs.normalize(vim.fn.fnamemodify(arg[0], ':p:h:h:h:h'))
local folder = vim.fn.tempname() .. ' été'
vim.fn.mkdir(folder, 'p')
vim.cmd.cd(vim.fn.fnameescape(folder))

local messages, opened = {}, {}
vim.notify = function(message)
  table.insert(messages, message)
end
vim.ui.open = function(path)
  table.insert(opened, path)
  return {}
end

-- As a package manager would, with the repository's root on the runtime path.
vim.opt.runtimepath:prepend(root)
vim.filetype.add({
  pattern = {
    ['.*'] = function(path)
      return vim.endswith(path, '.huge') and 'other-plugin' or nil
    end,
  },
})
vim.cmd('runtime! plugin/puzzle-ls.lua')
vim.cmd('syntax enable')

---The server's latest diagnostics for each buffer.
---@type table<integer, lsp.PublishDiagnosticsParams>
local published = {}
local last_told = ''
vim.lsp.config('puzzle_ls', {
  cmd = { assert(vim.env.PUZZLE_LS), 'serve' },
  settings = { ['puzzle-ls'] = { time = 0.3 } },
  capabilities = { textDocument = { publishDiagnostics = { versionSupport = true } } },
  handlers = {
    ---@param params lsp.ShowMessageParams
    ---@param context lsp.HandlerContext
    ['window/showMessage'] = function(err, params, context)
      vim.lsp.handlers['window/showMessage'](err, params, context)
      last_told = params.message
    end,
    ---@param params lsp.PublishDiagnosticsParams
    ---@param context lsp.HandlerContext
    ['textDocument/publishDiagnostics'] = function(err, params, context)
      vim.lsp.handlers['textDocument/publishDiagnostics'](err, params, context)
      published[vim.uri_to_bufnr(params.uri)] = params
    end,
  },
})

local function wait(what, done)
  assert(vim.wait(20000, done, 10), 'timed out waiting for ' .. what .. '; messages: ' .. vim.inspect(messages))
end

local function same(got, expected)
  assert(vim.deep_equal(got, expected), ('expected %s, got %s'):format(vim.inspect(expected), vim.inspect(got)))
end

local function lines()
  return vim.api.nvim_buf_get_lines(0, 0, -1, true)
end

local function edit(name, text)
  if text then
    vim.fn.writefile(text, name)
  end
  vim.cmd('hide edit ' .. vim.fn.fnameescape(name))
  wait('the server', function()
    local client = vim.lsp.get_clients({ bufnr = 0 })[1]
    return client and client.initialized
  end)
end

---Whether the server has checked the buffer's current text. A file that is not loaded has no version.
---@param buffer integer
---@return boolean
local function is_checked(buffer)
  local version = vim.api.nvim_buf_is_loaded(buffer) and vim.lsp.util.buf_versions[buffer] or nil
  return published[buffer] ~= nil and published[buffer].version == version
end

---Waits until the server finds just these errors and warnings in the buffer's current text.
---@param buffer integer
---@param codes string[]
local function expect(buffer, codes)
  buffer = buffer == 0 and vim.api.nvim_get_current_buf() or buffer
  wait(vim.inspect(codes), function()
    local found = vim.diagnostic.get(buffer, { severity = { min = vim.diagnostic.severity.WARN } })
    return is_checked(buffer) and vim.deep_equal(codes, vim.tbl_map(function(diagnostic)
      return diagnostic.code
    end, found))
  end)
end

local function hints()
  return table.concat(vim.tbl_map(function(hint)
    return hint.inlay_hint.label
  end, vim.lsp.inlay_hint.get({ bufnr = 0 })), '|')
end

local function act(title)
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return vim.startswith(action.title, title)
    end,
  })
end

local tests = {}
local function test(name, body)
  table.insert(tests, { name, body })
end

test('names give file types', function()
  for line in io.lines(root .. '/tests/data/names.tsv') do
    local name, expected = line:match('(.*)\t(.*)')
    local filetype = vim.filetype.match({ buf = vim.fn.bufadd(folder .. '/words/' .. name) }) or ''
    same({ name, vim.startswith(filetype, 'puzzle-') and filetype or 'none' }, { name, expected })
  end
  vim.cmd.edit('keyboard.txt')
  same({ vim.bo.filetype, #vim.lsp.get_clients() }, { 'text', 0 })
end)

test("another plugin's pattern for every name works beside ours", function()
  same(vim.filetype.match({ filename = 'log.huge' }), 'other-plugin')
  vim.filetype.add({ pattern = { ['.*'] = function() end } })
  same(vim.filetype.match({ filename = 'a.words.txt' }), 'puzzle-words')
end)

test('a mistake is underlined, and its quick fix mends it', function()
  vim.fn.writefile({ '3', 'ca 12 1', 'bag 23 2', 'has 5 3' }, 'words.txt')
  edit('puzzle.txt', { '4 3', 'cbh', 'bag', 'sat' })
  expect(0, { 'size-mismatch' })
  act('Correct the size line')
  expect(0, {})
  same({ lines()[1], vim.wo.wrap, vim.bo.commentstring }, { '3 3', false, '# %s' })
  same(vim.fn.synIDattr(vim.fn.synID(1, 1, 1), 'name'), 'puzzleNumber')
end)

test('hints and tokens show, and follow the settings', function()
  wait('hints', function()
    return hints():find('total 73') and hints():find('51 pts')
  end)
  wait('tokens', function()
    -- Neovim 0.12 also returns the token that ends here.
    local tokens = vim.lsp.semantic_tokens.get_at_pos(0, 2, 1) or {}
    return vim.tbl_get(tokens, #tokens, 'type') == 'crossing'
  end)
  vim.lsp.config('puzzle_ls', { settings = { ['puzzle-ls'] = { hints = { rows = false } } } })
  vim.cmd('doautocmd CmdlineLeave')
  wait('fewer hints', function()
    return hints() == 'total 73, resulting word bat'
  end)
end)

test('unsaved text counts in the partner', function()
  vim.api.nvim_buf_set_lines(0, 2, 3, true, { 'bax' })
  expect(vim.fn.bufadd('words.txt'), { 'word-not-found' })
  vim.api.nvim_buf_set_lines(0, 2, 3, true, { 'bag' })
  expect(vim.fn.bufadd('words.txt'), {})
end)

test('an edit counts as checked only once the server has answered', function()
  local buffer = vim.api.nvim_get_current_buf()
  expect(buffer, {})
  vim.api.nvim_buf_set_lines(buffer, 2, 3, true, { 'bag' })
  same(is_checked(buffer), false)
  expect(buffer, {})
  same(is_checked(buffer), true)
end)

test('hints are fresh when a hidden buffer is shown again', function()
  edit('hid.words.txt', { 'cat' })
  edit('hid.puzzle.txt', { '2 3', 'cat', 'xyz' })
  vim.cmd('hide buffer hid.words.txt')
  wait('the first row', function()
    return hints():find('(1,1) E', 1, true)
  end)
  vim.cmd('hide buffer hid.puzzle.txt')
  vim.api.nvim_buf_set_lines(0, 1, 3, true, { 'xyz', 'cat' })
  -- The server's request to fetch hints again must come and go while the list is hidden.
  local handlers, is_refreshed = vim.lsp.get_clients({ bufnr = 0 })[1].handlers, false
  handlers['workspace/inlayHint/refresh'] = function(...)
    is_refreshed = true
    return vim.lsp.handlers['workspace/inlayHint/refresh'](...)
  end
  wait('the refresh', function()
    return is_refreshed
  end)
  vim.cmd('hide buffer hid.words.txt')
  wait('the second row', function()
    return hints():find('(2,1) E', 1, true)
  end)
end)

test('the preview follows typing and the current file, and closes', function()
  local function previews(text)
    wait(text, function()
      return table.concat(vim.fn.getbufline('puzzle-ls://preview', 1, '$'), '\n'):find(text, 1, true)
    end)
  end
  -- A restored session has a buffer of its name.
  vim.fn.bufadd('puzzle-ls://preview')
  vim.cmd('Puzzle preview')
  vim.cmd('Puzzle preview')
  previews('C-A-T')
  same({ vim.bo.filetype, vim.fn.winnr('$') }, { 'puzzle-words', 2 })
  vim.api.nvim_buf_set_lines(0, 1, 1, true, { 'xyz' })
  previews('X-Y-Z')
  edit('hid.board.txt', { 'RPRP' })
  previews('···│···')
  edit('lone.words.txt', { 'cat' })
  previews('There is no grid')
  vim.cmd('wincmd l | normal q')
  same({ vim.fn.winnr('$'), vim.fn.bufexists('puzzle-ls://preview') }, { 1, 0 })
  edit('puzzle.txt')
end)

test('the report opens', function()
  vim.cmd('Puzzle solve')
  wait('the report', function()
    return lines()[2] == 'Total points: 73'
  end)
end)

test('a board is completed, and one undo restores it', function()
  vim.fn.writefile(vim.fn.readfile(root .. '/benches/data/course14.tiles.txt'), 'tiles.txt')
  edit('board.txt', { '# mine', 'PCPC PRRC' })
  same(vim.fn.synIDattr(vim.fn.synID(2, 2, 1), 'name'), 'puzzleCity')
  vim.cmd('Puzzle complete')
  wait('the board', function()
    return lines()[#lines()]:match('^score %d+')
  end)
  expect(0, {})
  vim.cmd.undo()
  same(lines(), { '# mine', 'PCPC PRRC' })
end)

test('a new word list ends in a PDF', function()
  edit('zoo.words.txt', {})
  act('Start with words and hints')
  wait('the starter', function()
    return #lines() > 3
  end)
  vim.cmd('Puzzle generate')
  wait('the puzzle', function()
    return vim.bo.filetype == 'puzzle-grid' and #lines() > 3 and #vim.lsp.get_clients({ bufnr = 0 }) == 1
  end)
  vim.cmd('Puzzle print')
  wait('the viewer', function()
    return opened[1] ~= nil
  end)
  same({ vim.fs.basename(opened[1]), assert(io.open(opened[1], 'rb')):read(4) }, { 'zoo.puzzle.pdf', '%PDF' })
end)

---Runs a command, and returns the printout that it opens.
local function printout(command)
  local before = #opened
  vim.cmd(command)
  wait('the viewer', function()
    return #opened > before
  end)
  return opened[#opened]
end

local function pdf_text(path)
  return assert(vim.system({ 'pdftotext', '-layout', path, '-' }):wait().stdout)
end

test('a list with no grid is printed, played and bound', function()
  vim.fn.mkdir('autumn term')
  vim.fn.writefile({ '# title: Winter', 'snow', 'frost' }, 'autumn term/10.words.txt')
  edit('autumn term/9.words.txt', { '# title: Harvest', '# seed: 77', 'corn', 'plough' })
  assert(pdf_text(printout('Puzzle print')):find('Harvest.*Answer key'))
  assert(last_told:find('seed 77'), last_told)
  assert(table.concat(vim.fn.readfile(printout('Puzzle play'))):find('<script'))
  assert(pdf_text(printout('Puzzle book')):find('Harvest.*Winter'))
  same(pdf_text(printout('Puzzle book autumn\\ term/1*.txt')):match('Harvest'), nil)
end)

---@return string
local function shown_lenses()
  vim.cmd.redraw()
  local marks = vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })
  return vim.inspect(marks)
end

test('a spreadsheet shows how it is read, and ends in a worksheet', function()
  vim.fn.writefile({ 'Italian,English,page', 'mela,apple,18', 'pane,bread,18', 'latte,milk,19' }, 'food.csv')
  vim.cmd('hide edit food.csv | set filetype=puzzle-words')
  wait('the reading', function()
    return shown_lenses():find('Read as a table (word, hint, -) with a header', 1, true)
  end)
  vim.cmd('Puzzle generate')
  wait('the puzzle', function()
    return vim.bo.filetype == 'puzzle-grid' and hints():find('words in the grid')
  end)
  vim.cmd('Puzzle print')
  wait('the viewer', function()
    return vim.fs.basename(opened[#opened]) == 'food.puzzle.pdf'
  end)
  local text = pdf_text(opened[#opened])
  local pages = vim.split(text, '\f', { trimempty = true })
  same({ #pages, text:match('Italian'), text:match('18') }, { 2 })
  local clues, answers = {}, {}
  for number, clue in pages[1]:gmatch('(%d)%. (%l+)') do
    clues[tonumber(number)] = clue
  end
  same(clues, { 'apple', 'bread', 'milk' })

  -- Each answer is read off the worksheet's own grid, from the place that the key gives.
  local grid = {}
  for line in pages[1]:gsub(' ', ''):gmatch('[^\n]+') do
    grid[#grid + 1] = line:match('^%u+$')
  end
  for number, word, row, column, way, clue in pages[2]:gmatch('(%d)%. (%l+) %((%d+),(%d+)%) (%u+) – (%l+)') do
    local down = way:find('S') and 1 or way:find('N') and -1 or 0
    local right = way:find('E') and 1 or way:find('W') and -1 or 0
    local letters = ''
    for step = 0, #word - 1 do
      letters = letters .. grid[row + step * down]:sub(column + step * right, column + step * right)
    end
    answers[tonumber(number)] = { word, letters, clue }
  end
  same(answers, { { 'mela', 'MELA', 'apple' }, { 'pane', 'PANE', 'bread' }, { 'latte', 'LATTE', 'milk' } })
end)

test('a job asks how a doubtful list is read', function()
  vim.cmd('silent only')
  edit('cold.words.txt', { 'polar bear', 'sea lion' })
  expect(0, { 'assumed-hints' })
  local list = vim.api.nvim_get_current_buf()
  vim.ui.select = function(items, _, choose)
    vim.schedule(function()
      choose(items[2], 2)
    end)
  end
  vim.cmd('Puzzle generate')
  wait('the puzzle', function()
    return vim.bo.filetype == 'puzzle-grid' and #lines() > 3
  end)
  same(vim.api.nvim_buf_get_lines(list, 0, -1, true), { '# list: phrases', 'polar bear', 'sea lion' })
  expect(list, {})
end)

test('a completion leaves sound lines, however it is ended', function()
  -- A pop-up menu needs an editor that is reading keys, so this one runs as a child.
  local child = vim.fn.jobstart({ vim.v.progpath, '--clean', '--embed', '--headless', '-n' }, { rpc = true })
  local function run(code, ...)
    return vim.rpcrequest(child, 'nvim_exec_lua', code, { ... })
  end
  run([[local root, program = ...
    vim.opt.runtimepath:prepend(root)
    vim.cmd('runtime! plugin/puzzle-ls.lua')
    vim.lsp.config('puzzle_ls', { cmd = { program, 'serve' } })]], root, vim.env.PUZZLE_LS)
  local function check(case, name, ending, expected)
    vim.fn.writefile(case.text, name)
    run('vim.cmd.edit({ ..., bang = true })', name)
    wait('the child', function()
      return run('return vim.bo.omnifunc') ~= ''
    end)
    for _, keys in ipairs({ case.keys, case.between }) do
      vim.rpcrequest(child, 'nvim_input', keys .. '<C-x><C-o>')
      wait('an item', function()
        return run('return vim.fn.pumvisible()') == 1
      end)
    end
    vim.rpcrequest(child, 'nvim_input', (case.choose or '') .. ending)
    -- A snippet goes on to select its first field.
    wait('the end of insert mode', function()
      return run('return vim.fn.mode()') ~= 'i'
    end)
    vim.rpcrequest(child, 'nvim_input', '<Esc>')
    local got = run("return vim.trim(table.concat(vim.fn.getline(1, '$'), '\\n'))")
    same({ name, ending, got }, { name, ending, expected })
  end
  local grid = { '3 3', '. . .', '. . .', '. . .', '', 'row' }
  local begun = '3 3\nR . .\n. . .\n. . .\n\nrow'
  local starter = '# title: Animals\n# size: roomy\nTIGER\nOTTER'
  for index, case in ipairs({
    { kind = 'board', text = { '.     CCCCS' }, keys = 'i', kept = 'RCRR  CCCCS', dropped = '.     CCCCS' },
    { kind = 'board', text = { 'RPRP', 'RPRP' }, keys = 'i', kept = 'PPPRT RPRP\n.     RPRP', dropped = 'RPRP\nRPRP' },
    { kind = 'board', text = { 'rc    CCCCS' }, keys = 'ea', kept = 'RCRR  CCCCS', dropped = 'rc    CCCCS' },
    { kind = 'puzzle', text = grid, keys = 'jsR', kept = '3 3\nR O W\n. . .\n. . .\n\nrow', dropped = begun },
    { kind = 'puzzle', text = grid, keys = 'jsR', choose = '<C-n>', kept = '3 3\nR . .\nO . .\nW . .\n\nrow', dropped = begun },
    { kind = 'words', text = {}, keys = 'i', choose = '<C-n>', kept = starter, dropped = '' },
  }) do
    check(case, ('y%d.%s.txt'):format(index, case.kind), '<C-y><Esc>', case.kept)
    check(case, ('esc%d.%s.txt'):format(index, case.kind), '<Esc>', case.kept)
    check(case, ('cr%d.%s.txt'):format(index, case.kind), '<CR><Esc>', case.kept)
    -- CTRL-W would rightly take the letters that were there before, too.
    local deleting = case.kind == 'board' and case.keys == 'i' and '<C-w><Esc>' or nil
    for name, ending in pairs({ e = '<C-e><Esc>', bs = '<BS><Esc>', w = deleting, c = '<C-c>' }) do
      check(case, ('%s%d.%s.txt'):format(name, index, case.kind), ending, case.dropped)
    end
  end
  local twice = { text = { 'PPPPT', 'PPPPT' }, keys = 'A ', between = '<C-y><Down><End> ' }
  check(twice, 'twice.board.txt', '<C-y><Esc>', 'PPPPT PPRPT\nPPPPT RRRP')
  vim.fn.jobstop(child)
  vim.fn.jobwait({ child })
end)

test('completion, health and help', function()
  same(vim.fn.getcompletion('Puzzle c', 'cmdline'), { 'cancel', 'complete' })
  same(vim.fn.getcompletion('Puzzle p', 'cmdline'), { 'play', 'preview', 'print' })
  vim.cmd('silent checkhealth puzzle-ls')
  wait('the health report', function()
    local report = table.concat(lines(), '\n')
    return report:find('OK puzzle%-ls %d') and report:find('Attached to .*board.txt')
  end)
  vim.cmd('help :Puzzle')
  same(vim.fs.basename(vim.api.nvim_buf_get_name(0)), 'puzzle-ls.txt')
  vim.cmd('helpclose')
end)

test('a crashed or missing server gives one message', function()
  local function told(text)
    return #vim.tbl_filter(function(message)
      return message:find(text, 1, true) ~= nil
    end, messages)
  end
  vim.uv.kill(vim.api.nvim_get_proc_children(vim.fn.getpid())[1], 'sigkill')
  wait('the message', function()
    return told('puzzle-ls has stopped') == 1
  end)
  vim.lsp.config('puzzle_ls', { cmd = { 'no-such-program' } })
  vim.cmd('hide edit a.words.txt | hide edit b.words.txt')
  same(told('no-such-program'), 1)
end)

local failed = 0
for _, entry in ipairs(tests) do
  local is_ok, why = pcall(entry[2])
  io.stdout:write(is_ok and 'ok    ' or 'FAIL  ', entry[1], is_ok and '' or ': ' .. why, '\n')
  failed = failed + (is_ok and 0 or 1)
end
io.stdout:write(('Neovim %s: %d passed, %d failed\n'):format(tostring(vim.version()), #tests - failed, failed))
vim.cmd(failed == 0 and 'qall!' or 'cquit!')
