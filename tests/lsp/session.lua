-- Edits a.md as a user would, and prints what was seen on the way.

local seen = {}

local function await(what, condition)
  assert(vim.wait(60000, condition, 10), "timed out: " .. what)
end

-- The severity and the underlined text of each diagnostic, once there are so many.
local function underlined(count)
  await(count .. " diagnostics", function() return #vim.diagnostic.get(0) == count end)
  return vim.tbl_map(function(each)
    local text = vim.api.nvim_buf_get_text(0, each.lnum, each.col, each.end_lnum, each.end_col, {})[1]
    return vim.diagnostic.severity[each.severity] .. " " .. text
  end, vim.diagnostic.get(0))
end

local function act(word, title)
  vim.fn.cursor(1, 1)
  assert(vim.fn.search(word) > 0)
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.title == title or vim.startswith(action.title, title .. " ") end })
end

vim.lsp.config("spellcorr", {
  before_init = function(params) params.capabilities.general.positionEncodings = { vim.env.ENCODING } end,
})
vim.cmd("filetype on | edit a.md")
seen.opened = underlined(3)
seen.encoding = vim.lsp.get_clients()[1].offset_encoding

act("pszyszedł", "pszyszedł -> przyszedł")
underlined(2)
seen.fixed = vim.fn.getline(1)

vim.cmd("normal! ggA 😀 Ta ksiazka pszyszła.")
seen.typed = underlined(4)

act("zolw nie", 'Add "zolw" to the project\'s')
underlined(3)
act("Wiem", "Fix all")
underlined(1)

vim.cmd("silent write")
io.write(vim.json.encode(seen))
