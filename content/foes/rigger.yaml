name: Rigger
rating: skilled
wounds: 4
text: One of the airship’s crew, in plimsolls and earplugs.
