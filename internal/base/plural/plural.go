// Package plural words a number of things.
package plural

import "fmt"

// Count gives "1 frame" or "2 frames".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}
