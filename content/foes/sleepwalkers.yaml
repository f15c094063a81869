name: Sleepwalkers
count: 12
mob: true
rating: novice
wounds: 12
text: At no wounds they wake, unhurt.
