subdir('id/LC_MESSAGES')
