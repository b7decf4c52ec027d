# yaml-language-server: $schema=sheets.schema.json
# (For hints in your editor, run: sheets schema -o sheets.schema.json)
#
# Change what you like, then run `sheets {{ command }}` with this file's name.
# All that follows a # is ignored, unless it is inside "quotes". Indent with spaces, never tabs.
