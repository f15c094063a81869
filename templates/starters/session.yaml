# One game night. Print it with: hyootrd pack $id
# Lists take ids, such as [vera-kestrel, gus-delacroix]. An item's id is the name of its file.

$name
characters:       # the heroes present; all of them if this is empty
encounters:       # the scenes, in running order
handouts:

# For the magazine covers that the heroes earn.
headline:
exploits:         # each hero's id on a line below, then a colon and what they did

# Your notes, in Markdown. Write them under the |, indented by two spaces.
notes: |

secret:           # for the GM alone
