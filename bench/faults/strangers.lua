-- For wrk: every request has a token that was never seen before.
local sent = 0

request = function()
  sent = sent + 1
  return wrk.format("GET", "/autocomplete?q=vej", { ["X-Api-Key"] = "made-up-" .. sent })
end
