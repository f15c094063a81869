# An encounter card. Only the title is needed.
# To use an example below, take the "# " from the start of its line.

$name

# What you read aloud, in Markdown. Write it under the |, indented by two spaces.
text: |

challenge:        # a number, or $challenges
skills:           # the heroes' skills that apply, such as [Brawl, Hide]

# A rating is a number, or $foe_ratings.
foes:
  # - {name: Tough, count: 2, rating: 2, wounds: 5}
  # - {name: Rats, count: 30, mob: yes, wounds: 12}   # a mob shares its wounds

# To bring on a foe from content/foes/, list its id: "- dr-voss", or "- {id: dr-voss, wounds: 9}".

perception:       # what a sharp hero notices
  minimal:
  most:
  all:

consequence:      # what goes wrong when the consequence die says so
secret:           # for the GM alone
reroll: 0         # change this number for fresh dice on this card alone
