package engine

import (
	"math"
	"math/rand/v2"
	"testing"
)

// tilesOf gives a map of unit tiles whose top left corner is at the origin.
func tilesOf(rows ...string) *TileMap {
	return &TileMap{TileSize: 1, Columns: len(rows[0]), Rows: len(rows), Solid: func(column, row int) bool { return rows[row][column] == '#' }}
}

// A sweepCase is a move with the answer that it should get. A zero normal stands for a miss.
type sweepCase struct {
	from, to Point
	margin   float64
	at       Point
	normal   Vec3
}

func checkSweeps(t *testing.T, c Collision, cases map[string]sweepCase) {
	t.Helper()
	for name, want := range cases {
		moves := []Move{{From: want.from, To: want.to, Margin: want.margin}}
		equal(t, name+": allocations", testing.AllocsPerRun(1, func() { c.Sweep(moves) }), 0)
		equal(t, name+": hit", moves[0].Hit, want.normal != Vec3{})
		miss := moves[0].At.minus(want.at)
		within(t, name+": error in place", math.Sqrt(miss.dot(miss)), 0, 1e-6)
		within(t, name+": error in normal", moves[0].Normal.Sub(want.normal.Unit()).Length(), 0, 1e-6)
	}
}

func TestATileMapGivesTheFirstFaceOnAMove(t *testing.T) {
	left, right, down := Vec3{X: -1}, Vec3{X: 1}, Vec3{Y: -1}
	checkSweeps(t, tilesOf(
		"....#.",
		".#..#.",
		"..#.#.",
		"#####.",
	), map[string]sweepCase{
		"on to the floor":          {Point{3.5, 0, 0}, Point{3.5, -4, 8}, 0, Point{3.5, -3, 6}, up},
		"from miles above":         {Point{1.5, 1e9, 0}, Point{1.5, -1e9, 0}, 0, Point{1.5, -1, 0}, up},
		"from miles to the right":  {Point{1e9, -0.5, 0}, Point{-1e9, -0.5, 0}, 0, Point{5, -0.5, 0}, right},
		"slanting into a wall":     {Point{2, 0, 0}, Point{6, -1, 0}, 0, Point{4, -0.5, 0}, left},
		"up under a ledge":         {Point{1.5, -2.5, 0}, Point{1.5, 5, 0}, 0, Point{1.5, -2, 0}, down},
		"short of the floor":       {from: Point{3.5, 0, 0}, to: Point{3.5, -2.9, 0}},
		"past the side of the map": {from: Point{5.5, 9, 0}, to: Point{5.5, -9, 0}},
		"a margin off the floor":   {Point{3.5, 0, 0}, Point{3.5, -2.9, 0}, 0.25, Point{3.5, -2.75, 0}, up},
		"a margin catches an edge": {Point{5.2, 9, 0}, Point{5.2, -9, 0}, 0.25, Point{5.2, 0.25, 0}, up},
		"too wide for the shaft":   {Point{0.5, 9, 0}, Point{0.5, -9, 0}, 0.75, Point{0.5, -0.25, 0}, up},
		"between diagonal tiles":   {Point{2.5, -1.5, 0}, Point{1.5, -2.5, 0}, 0, Point{2, -2, 0}, up},
		"along the top of a floor": {from: Point{0.1, -3, 0}, to: Point{1.9, -3, 0}},
		"off the floor":            {from: Point{3.5, -3, 0}, to: Point{3.5, -2, 0}},
		"buried":                   {Point{1.5, -3.2, 0}, Point{1.5, -3.3, 0}, 0, Point{1.5, -3, 0}, up},
		"buried, and getting out":  {from: Point{3.5, -3.2, 0}, to: Point{3.5, -2, 0}},
		"not a number":             {from: Point{math.NaN(), 0, 0}, to: Point{3.5, -4, 0}},
	})
	placed := tilesOf(".#")
	placed.Origin = Point{X: 100, Y: 10}
	placed.TileSize = 0.16
	checkSweeps(t, placed, map[string]sweepCase{"placed": {Point{100.2, 11, 0}, Point{100.2, 9, 0}, 0.5, Point{100.2, 10.5, 0}, up}})
	checkSweeps(t, (*TileMap)(nil), map[string]sweepCase{"nil": {from: Point{0, 1, 0}, to: Point{0, -1, 0}}})
	checkSweeps(t, &TileMap{}, map[string]sweepCase{"empty": {from: Point{0, 1, 0}, to: Point{0, -1, 0}}})
}

func TestATileMapAgreesWithABoxForEachTile(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tiles := tilesOf("#...#..", "..#....", "......#", ".##.#..", "....#..")
	place := func() Point { return Point{X: random.Float64()*13 - 3, Y: 3 - random.Float64()*11} }
	for range 5000 {
		m := []Move{{From: place(), To: place(), Margin: float64(random.IntN(3)) * 0.3}}
		path := m[0].To.minus(m[0].From)
		first, inside := math.Inf(1), false
		for i := range tiles.Columns * tiles.Rows {
			column, row := i%tiles.Columns, i/tiles.Columns
			slab := func(from, length, middle float64) (enter, leave float64) {
				a, b := (middle-0.5-m[0].Margin-from)/length, (middle+0.5+m[0].Margin-from)/length
				return min(a, b), max(a, b)
			}
			enterX, leaveX := slab(m[0].From.X, path.X, float64(column)+0.5)
			enterY, leaveY := slab(m[0].From.Y, path.Y, -float64(row)-0.5)
			if enter, leave := max(enterX, enterY), min(leaveX, leaveY); tiles.Solid(column, row) && enter < leave && leave > 0 {
				first = min(first, enter)
				inside = inside || enter < 0
			}
		}
		if tiles.Sweep(m); inside {
			continue
		}
		equal(t, "hit", m[0].Hit, first <= 1)
		if m[0].Hit {
			within(t, "share", m[0].At.minus(m[0].From).dot(path)/path.dot(path), first, 1e-4)
		}
	}
}
