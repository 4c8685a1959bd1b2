-- Drives gregor lsp from Neovim, which was set up by the lines in docs/editors.md.
local function await(what, holds) assert(vim.wait(30000, holds, 10), 'timed out: ' .. what) end
local function text() return table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), '\n') end
local function has(part) return function() return text():find(part, 1, true) ~= nil end end
local function faults(count) return function() return #vim.diagnostic.get(0) == count end end
local function find(pattern) assert(vim.fn.search(pattern, 'cw') > 0, pattern) end

vim.cmd.edit('corridor.gregor')
await('inlay hints', function() return #vim.lsp.inlay_hint.get({ bufnr = 0 }) == 11 end)
await('highlighting', function() return #(vim.lsp.semantic_tokens.get_at_pos(0, 1, 0) or {}) > 0 end)

-- The emoji is two units for the protocol, and four bytes for Neovim.
vim.api.nvim_buf_set_lines(0, 1, 2, true, { 'Player p: { image: "😀.png"  health: 1  sped: 1 }' })
await('a diagnostic', faults(1))
find('sped')
assert(vim.diagnostic.get(0)[1].col == vim.fn.col('.') - 1, 'the diagnostic is in the wrong column')
vim.lsp.buf.code_action({ apply = true })
await('the quick fix', has('health: 1  speed: 1 }'))
await('no diagnostics', faults(0))

find('rock: \\[')
vim.lsp.buf.definition()
await('the definition', function() return vim.fn.line('.') == 3 end)
vim.lsp.buf.rename('granite')
await('the rename', has('granite: [(floor'))
local before = text()
vim.lsp.buf.format({ timeout_ms = 30000 })
assert(text() ~= before and has('Terrain granite')(), 'not formatted')

for name, source in pairs({ ['a.tetris'] = 'nonsense', ['a.wdl'] = 'GAME: {start: x}' }) do
  vim.fn.writefile({ source }, name)
  vim.cmd.edit(name)
  await('diagnostics in ' .. name, function() return #vim.diagnostic.get(0) > 0 end)
end
print('all done')
