package main

import (
	"errors"
	"io/fs"
	"math"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/render/ebitenfx"
)

// Lengths are in pixels, and times in seconds.
const (
	width, height      = 800, 500
	counterX, counterY = width - 70, 24
	gunLength, speed   = 34, 320
	tick, reload       = 1.0 / ebiten.DefaultTPS, 0.15
	// The origin is moved to the hero when he is this far from it.
	farEnough = 100 * tile
	// fireFoot is how far a fire reaches below its origin.
	fireFoot = 8
	// budget is the particles that a slow phone can afford.
	budget = 400
)

type game struct {
	watcher           *player.Watcher
	world             *player.World
	flash, hit, coins *player.Effect
	jet               player.Handle
	flying            []player.Handle
	// Effects are attached to these.
	body, muzzle, sky engine.Transform

	level              *level
	x, y, aim, cooling float64
	left               bool
	paused, slowPhone  bool
	score              int
	news               string
}

func newGame(files fs.FS) (*game, error) {
	g := &game{watcher: player.NewWatcher(files), world: player.NewWorld(), level: newLevel(), x: 30 * tile, y: height / 2}
	var problems []error
	load := func(name string) *player.Effect {
		effect, err := g.watcher.Load(name + ".fx.yaml")
		problems = append(problems, err)
		return effect
	}
	g.flash, g.hit, g.coins = load("flash"), load("hit"), load("coins")
	fire, rain, jet := load("fire"), load("rain"), load("jet")
	if err := errors.Join(problems...); err != nil {
		return nil, err
	}

	g.world.SetPixelsPerUnit(pixelsPerUnit)
	g.world.SetCollision(&g.level.tiles)
	g.world.SetSleep(true)
	for x, y := range g.level.fires() {
		g.world.Play(fire, ebitenfx.At(g.world, x, y-fireFoot))
	}
	g.place()
	g.world.Play(rain).Attach(&g.sky)
	g.jet = g.world.Play(jet)
	g.jet.Attach(&g.body)
	return g, nil
}

func (g *game) Update() error {
	if reloaded, err := g.watcher.Poll(); err != nil {
		g.news = err.Error()
	} else if len(reloaded) > 0 {
		g.news = "Reloaded " + strings.Join(reloaded, ", ")
	}

	if inpututil.IsKeyJustPressed(ebiten.KeyB) {
		g.slowPhone = !g.slowPhone
	}
	g.world.SetBudget(when(g.slowPhone, budget, 0))
	if inpututil.IsKeyJustPressed(ebiten.KeyP) {
		g.paused = !g.paused
	}
	pace := when(g.paused, 0, when(ebiten.IsKeyPressed(ebiten.KeyS), 0.2, 1))
	g.world.SetTimeScale(pace)
	if !g.paused {
		g.fly(pace * tick)
		g.shoot(pace * tick)
	}

	g.flying = slices.DeleteFunc(g.flying, func(h player.Handle) bool { return !h.Alive() })
	for _, coins := range g.flying {
		coins.SetPoint("counter", ebitenfx.ToWorld(g.world, g.scroll()+counterX, counterY))
	}
	g.world.Advance(tick)
	for event := range g.world.Events() {
		if event.Name == "coin arrived" {
			g.score++
		}
	}
	return nil
}

// fly moves the hero, who hovers over the ground and faces the pointer.
func (g *game) fly(dt float64) {
	way := when(ebiten.IsKeyPressed(ebiten.KeyD), 1.0, 0) - when(ebiten.IsKeyPressed(ebiten.KeyA), 1.0, 0)
	g.x = g.level.within(g.x+way*speed*dt, width/2)
	g.y += (g.level.groundAt(g.x) - 3*tile - g.y) * 8 * dt
	if math.Abs(g.x) > farEnough {
		shift := -math.Round(g.x)
		g.x += shift
		g.level.shift(shift)
		g.world.Shift(float32(shift/pixelsPerUnit), 0, 0)
	}
	x, y := ebiten.CursorPosition()
	g.aim = math.Atan2(float64(y)-g.y, float64(x)+g.scroll()-g.x)
	g.left = math.Cos(g.aim) < 0
	g.jet.SetFlip(g.left)
	g.place()
}

// place updates all that effects are attached to.
func (g *game) place() {
	sin, cos := math.Sincos(g.aim)
	g.body = ebitenfx.Transform(g.world, g.x, g.y, 0)
	g.muzzle = ebitenfx.Transform(g.world, g.x+gunLength*cos, g.y+gunLength*sin, g.aim)
	g.sky = ebitenfx.Transform(g.world, g.x, 0, 0)
}

func (g *game) shoot(dt float64) {
	g.cooling -= dt
	if g.cooling > 0 || !ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft) {
		return
	}
	g.cooling = reload
	g.world.Play(g.flash).Attach(&g.muzzle)
	x, y, struck := g.level.shoot(g.x, g.y, g.aim)
	if struck != air {
		g.world.Play(g.hit, player.Placed(ebitenfx.Transform(g.world, x, y, g.aim)))
	}
	if struck == crate {
		coins := g.world.Play(g.coins, ebitenfx.At(g.world, x, y))
		coins.SetLayer(1)
		g.flying = append(g.flying, coins)
	}
}

// scroll gives the place at the left of the screen.
func (g *game) scroll() float64 { return math.Round(g.x) - width/2 }

func when[T int | float64](condition bool, then, otherwise T) T {
	if condition {
		return then
	}
	return otherwise
}
