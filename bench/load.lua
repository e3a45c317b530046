-- Takes a name for the run, and lists of paths and tokens to go round.
-- A "#" in a path becomes a number that no other request has, so that no cache can answer.
local run, paths, tokens, sent = nil, {}, {}, 0

function init(args)
  run = args[1]
  for path in args[2]:gmatch("%S+") do paths[#paths + 1] = path end
  for token in args[3]:gmatch("%S+") do tokens[#tokens + 1] = token end
end

function request()
  sent = sent + 1
  local path = paths[sent % #paths + 1]:gsub("#", run .. "-" .. sent)
  return wrk.format("GET", path, { ["X-Api-Key"] = tokens[sent % #tokens + 1] })
end

function done(summary)
  local errors = summary.errors
  io.write(string.format(
    '{"perSecond":%f,"failed":%d}\n',
    summary.requests / summary.duration * 1e6,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
