# One of the cast. Only the name is needed.
# An encounter brings this foe on with "foes: [$id]", and may change any key.

$name
rating:           # a number, or $foe_ratings
wounds:
mob: no           # yes, if they share one pool of wounds

# Each skill with its bonus. To use the example, take the "# " from the start of its line.
skills:
  # Hypnosis: +4

special:          # a trick or power of their own
tactics:          # how they fight, and when they give up
text:             # who they are
secret:           # for the GM alone
