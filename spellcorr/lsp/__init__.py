"""The language server, `spellcorr --lsp`.

    an edit   -> the lines around it are checked again at once, in the light of the last survey
    a pause   -> a thread does what the command would: it surveys the workspace, and checks each open document whole

So diagnostics follow the typing, and then settle on the command's.
"""
