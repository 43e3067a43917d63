function love.conf(t)
  t.modules.audio, t.modules.sound, t.modules.joystick = false, false, false
  t.window.width, t.window.height = 64, 64
end
