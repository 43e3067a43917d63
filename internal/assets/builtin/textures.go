package builtin

// sheets lists the animated textures, with their columns and rows.
var sheets = map[string][2]int{
	"coin":      {8, 1},
	"explosion": {4, 4},
	"flame":     {4, 4},
	"smoke":     {4, 4},
}

// Grid tells how the named texture is cut into frames: 1 by 1 unless it is
// an animated sheet.
func Grid(name string) (columns, rows int) {
	if grid, ok := sheets[name]; ok {
		return grid[0], grid[1]
	}
	return 1, 1
}
