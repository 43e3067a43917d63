package sheet

import (
	"fmt"
	"image"
	"math/bits"
	"sort"
)

// rules say how frames may be laid out.
type rules struct {
	packed     bool
	columns    int // of a grid; 0 chooses
	padding    int // round each frame, so that a grid's cells divide its page evenly
	largest    int // side of a page
	powerOfTwo bool
}

// A place is where one frame lies.
type place struct {
	frame int
	kept  image.Rectangle // the part of the frame that is stored
	at    image.Point     // of that part on the page
}

func (p place) region() image.Rectangle { return p.kept.Sub(p.kept.Min).Add(p.at) }

// A page is one image's run of frames, in order.
type page struct {
	size   image.Point
	places []place
}

// arrange lays out the kept part of every frame, filling each page before it starts the next.
func (r rules) arrange(kept []image.Rectangle) ([]page, error) {
	places := make([]place, len(kept))
	for k, part := range kept {
		places[k] = place{frame: k, kept: part}
		if err := r.checkRoom(places[k]); err != nil {
			return nil, err
		}
	}
	var pages []page
	for len(places) > 0 {
		next := r.fill(places)
		pages = append(pages, next)
		places = places[len(next.places):]
	}
	return pages, nil
}

func (r rules) checkRoom(p place) error {
	cell := r.cell(p)
	if cell.X > r.side() || cell.Y > r.side() {
		return fmt.Errorf("frame %d takes %dx%d pixels with its padding, but a page is at most %dx%[4]d: "+
			"make the frames smaller or allow larger pages", p.frame, cell.X, cell.Y, r.side())
	}
	if !r.packed && r.columns > r.side()/cell.X {
		return fmt.Errorf("%d columns of %d pixels do not fit a page at most %d wide: "+
			"ask for %d or fewer, or allow larger pages", r.columns, cell.X, r.side(), r.side()/cell.X)
	}
	return nil
}

// fill makes a page of as many of the first frames as fit.
func (r rules) fill(places []place) page {
	if !r.packed {
		return r.grid(places)
	}
	// The search ends on a count that it has seen to fit, or on 1, which checkRoom has.
	count := 1 + sort.Search(len(places)-1, func(i int) bool {
		return r.shelve(places[:i+2], r.side()).size.Y > r.side()
	})
	return r.pack(places[:count])
}

func (r rules) grid(places []place) page {
	cell := r.cell(places[0])
	across, down := r.side()/cell.X, r.side()/cell.Y
	if r.columns > 0 {
		across = r.columns
	}
	count := min(len(places), across*down)
	pageOf := func(columns int) image.Point {
		return r.rounded(image.Pt(columns*cell.X, (count+columns-1)/columns*cell.Y))
	}
	columns := across
	for fewer := across - 1; r.columns == 0 && fewer*down >= count; fewer-- {
		if neater(pageOf(fewer), pageOf(columns)) {
			columns = fewer
		}
	}
	for i := range count {
		places[i].at = image.Pt(i%columns*cell.X+r.padding, i/columns*cell.Y+r.padding)
	}
	return page{size: pageOf(columns), places: places[:count]}
}

// fullColumns gives the neatest number of columns at which frames fill one page with no cell to spare, or 0 if none does.
func (r rules) fullColumns(count int, frame image.Point) (columns int) {
	cell := r.cell(place{kept: image.Rectangle{Max: frame}})
	var best image.Point
	for across := min(count, r.side()/cell.X); across > 0; across-- {
		size := image.Pt(across*cell.X, count/across*cell.Y)
		if count%across == 0 && size.Y <= r.side() && size == r.rounded(size) && (columns == 0 || neater(size, best)) {
			columns = across
			best = size
		}
	}
	return columns
}

// cell gives the room that a frame takes.
func (r rules) cell(p place) image.Point { return p.kept.Inset(-r.padding).Size() }

// side gives the longest that a page's side can be.
func (r rules) side() int {
	if r.powerOfTwo {
		return 1 << bits.Len(uint(r.largest)) >> 1
	}
	return r.largest
}

func (r rules) rounded(size image.Point) image.Point {
	if r.powerOfTwo {
		return image.Pt(1<<bits.Len(uint(size.X-1)), 1<<bits.Len(uint(size.Y-1)))
	}
	return size
}

// neater prefers the page of less area, counting a long side against it so that no thin strip wins.
func neater(a, b image.Point) bool {
	cost := func(size image.Point) int {
		long := max(size.X, size.Y)
		return 4*size.X*size.Y + long*long
	}
	return cost(a) < cost(b)
}
