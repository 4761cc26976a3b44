"""Word and LibreOffice documents.

    archive -> parts in XML -> pieces of text, in paragraphs -> passages -> corrections -> edits of pieces -> archive

No tree is built and written out again. An edit replaces a span of a part's own text, so all else stays as it was.
"""
