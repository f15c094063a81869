name: Rigger
rating: skilled
wounds: 4
tactics: They swing in on ropes, and will not go near a spark.
text: One of the airship’s crew, in plimsolls and earplugs.
