# yaml-language-server: $schema=sheets.schema.json
# (For hints in your editor, run: sheets schema -o sheets.schema.json)
#
# Change what you like, then run `sheets print` with this file's name.
# A line that starts with # is ignored. Indent with spaces, never tabs.
