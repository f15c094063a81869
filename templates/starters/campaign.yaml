# The settings of this campaign. Every line is optional.

format: 2                     # the version of these files' format; leave it as it is
$name
paper: a4                     # a4 | letter
seed: 1938                    # any number or word; change it and every card gets fresh dice

# The players' guide, as a book.
# book:
#   title: Players’ Guide
#   author: Your name
