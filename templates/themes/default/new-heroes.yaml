# The line-up and the worksheet
styles:
  .line-up: {size: 9.5}
  .line-up-advice: {font: text, italic: yes, size: 9.5, align: centre, after: 8}
  .line-up-hero:
    {widths: 62 1fr 200, gap: 13, narrowest: 380, height: 103, padding: 7 0, border: over, line: 0.26mm,
     keep: whole, column: {valign: middle}, img: {height: 84}}
  .line-up-initials:
    {font: display, size: 22, shrink: 0.6, align: centre, valign: middle, height: 76, border: double-stepped, line: 0.28mm,
     line_colour: accent, after: 0}
  .line-up-name: {font: display, size: 18, leading: 1.2, shrink: 0.7, before: 0, after: 1}
  .line-up-role: {font: label, bold: yes, size: 7.5, caps: yes, tracking: 0.1, colour: accent, after: 4}
  .line-up-story: {font: text, size: 9, leading: 1.32, after: 0, p: {after: 0.3em}}
  .line-up-scores: {gap: 3, after: 5, narrowest: 0}
  .line-up-score: {border: stepped, line: 0.2mm, padding: 3 0 6, align: centre, p: {after: 0}}
  .line-up-value: {font: display, size: 16, leading: 1.2, shrink: 0.5}
  .line-up-label: {size: 7, colour: grey}
  .line-up-skills: {after: 0}

  .worksheet: {size: 9.3, dot: 3.2mm, .band: {before: 12, after: 4}, blank: {height: 7.2mm}}
  .worksheet-specialities:
    {widths: auto 72 auto 1fr, before: 0, after: 0, td: {valign: middle, padding: 3.5 8 3.5 0},
     th: {font: label, bold: no, size: 6.5, caps: yes, tracking: 0.06, colour: grey, padding: 1 4 2 0}}
  .worksheet-numbers: {gap: 10, before: 2, after: 4, narrowest: 0}
  .worksheet-number: {border: stepped, line: 0.28mm, padding: 6 2 5, align: centre, size: 8.5, p: {after: 0}}
  .worksheet-room: {height: 9mm}
  .worksheet-points: {widths: 1fr auto, column: {valign: middle}}
  .worksheet-sum: {font: label, bold: yes, size: 11, background: tint, padding: 11 10 7}
  .worksheet-skill: {widths: 1fr auto, gap: 6, narrowest: 0, column: {valign: bottom}}
  .worksheet-extras: {widths: 1.25fr 1fr 0.85fr, gap: 12, p: {height: 35, after: 0}}
