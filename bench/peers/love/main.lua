-- Plays the steady workload with LIVE particles, and draws nothing.
-- For each line of input it times a round, and prints the nanoseconds per particle.
local live = tonumber(os.getenv("LIVE") or 100000)

local function play(system, steps)
  local start, particles = love.timer.getTime(), 0
  for _ = 1, steps do
    system:update(1 / 60)
    particles = particles + system:getCount()
  end
  return (love.timer.getTime() - start) * 1e9 / particles
end

function love.load()
  local image = love.graphics.newImage(love.image.newImageData(1, 1))
  local system = love.graphics.newParticleSystem(image, math.floor(live * 1.2))
  system:setParticleLifetime(1, 2)
  system:setEmissionRate(live / 1.5)
  system:setSpeed(2, 5)
  system:setSpread(2 * math.pi)
  system:setLinearAcceleration(0, -9.81, 0, -9.81)
  system:setLinearDamping(0.5, 0.5)
  system:setSizes(1, 2)
  system:setColors(1, 1, 1, 1, 1, 1, 1, 0)
  play(system, 180)
  assert(math.abs(system:getCount() - live) < live * 0.03, "the population is not the one asked for")
  for _ in io.lines() do
    print(play(system, math.max(10, 1e6 / live)))
    io.flush()
  end
  love.event.quit()
end

function love.errorhandler(message) io.stderr:write(message, "\n") end
