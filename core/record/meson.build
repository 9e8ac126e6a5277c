record_deps = [notation_dep]

record_dep = declare_dependency(
  link_with: static_library(
    'record',
    'chinese-championship-heading.c',
    'chinese-championship-reader.c',
    'chinese-championship-writer.c',
    'comment-commands.c',
    'comment-escaping.c',
    'date.c',
    'lexer.c',
    'notes.c',
    'parse-games.c',
    'parse-moves.c',
    'parse-tags.c',
    'parser-state.c',
    'read-file-bytes.c',
    'record.c',
    'stated-result.c',
    'text-decoder.c',
    'tree.c',
    'writer.c',
    dependencies: record_deps,
  ),
  dependencies: record_deps,
)
