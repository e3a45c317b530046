-- Every URL is different, also between runs, so that no cache can answer.
local run, sent = nil, 0

function init(args)
  run = args[1]
end

function request()
  sent = sent + 1
  return wrk.format(nil, "/autocomplete?q=" .. run .. "-" .. sent)
end

function done(summary, latency)
  local errors = summary.errors
  io.write(string.format(
    '{"perSecond":%f,"p50Ms":%f,"p99Ms":%f,"failed":%d}\n',
    summary.requests / summary.duration * 1e6,
    latency:percentile(50) / 1000,
    latency:percentile(99) / 1000,
    errors.connect + errors.read + errors.write + errors.status + errors.timeout
  ))
end
