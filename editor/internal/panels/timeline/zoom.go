package timeline

// fewestSteps is how many steps fill the timeline at the closest zoom.
const fewestSteps = 8

// A zoom is the stretch of time on show. The zero zoom shows the whole, however long that becomes.
type zoom struct{ start, length float64 }

// within slides the zoom back inside a whole.
func (z zoom) within(whole float64) zoom {
	if z.length == 0 || z.length >= whole*(1-1e-9) {
		return zoom{}
	}
	return zoom{min(max(z.start, 0), whole-z.length), z.length}
}

func (z zoom) axis(whole float64, width float32) axis {
	z = z.within(whole)
	if z.length == 0 {
		return axis{0, whole, width}
	}
	return axis{z.start, z.start + z.length, width}
}

// magnified keeps the time at x where it is.
func (a axis) magnified(factor float64, x float32, step float64) zoom {
	length := max((a.end-a.start)/factor, fewestSteps*step)
	return zoom{a.timeAt(x) - length*float64(x/max(a.width, 1)), length}
}

// panned moves what is on show to the right by a distance.
func (a axis) panned(distance float32) zoom { return zoom{a.timeAt(-distance), a.end - a.start} }
