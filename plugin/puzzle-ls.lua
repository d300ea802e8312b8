-- Package managers put a repository's root on the runtime path, and the Neovim plugin lives in editors/nvim.
local root = vim.fn.fnamemodify(debug.getinfo(1, 'S').source:sub(2), ':p:h:h')
local plugin = vim.fs.joinpath(root, 'editors', 'nvim')
vim.opt.runtimepath:append(plugin)
dofile(vim.fs.joinpath(plugin, 'plugin', 'puzzle-ls.lua'))
