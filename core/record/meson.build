record_deps = [notation_dep]

record_dep = declare_dependency(
  link_with: static_library(
    'record',
    'championship-heading.c',
    'championship-writer.c',
    'championship.c',
    'claim.c',
    'comment.c',
    'commands.c',
    'date.c',
    'file.c',
    'lexemes.c',
    'lines.c',
    'notes.c',
    'reader.c',
    'reading.c',
    'record.c',
    'source.c',
    'tags.c',
    'tree.c',
    'writer.c',
    dependencies: record_deps,
  ),
  dependencies: record_deps,
)
