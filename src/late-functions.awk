# Reads `wasm-opt --print-call-graph` and lists the functions that only late screens reach: those to
# which every way from an export or a function pointer leads through `late_code`.

BEGIN { FS = "\"" }

/^  "/ && / -> / { callees[$2] = callees[$2] "\"" $4; next }
/^  "/ { known[$2] }
# The graph draws exports, imports and the targets of pointers in these ways.
/^  "/ && $4 $6 ~ /gray|turquoise|rounded/ { entries[$2] }

function reach(name,   all, count) {
  if (name in reached || name ~ /late_code/) return
  reached[name]
  for (count = split(callees[name], all, "\""); count > 1; count--) reach(all[count])
}

END {
  for (name in entries) reach(name)
  for (name in known) if (!(name in reached)) print name
}
