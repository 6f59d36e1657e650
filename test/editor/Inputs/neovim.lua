-- Attaches the server to the open file, and prints its diagnostics.
local client = vim.lsp.start_client({ cmd = { "cuda-tidy-clangd" }, root_dir = vim.fn.getcwd() })
vim.lsp.buf_attach_client(0, client)
vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end)
for _, d in ipairs(vim.diagnostic.get(0)) do
  io.stdout:write(string.format("%d: %s\n", d.lnum + 1, d.code))
end
