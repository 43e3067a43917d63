package project

import (
	"os"
	"path/filepath"
)

// mostLinks ends the search along links that go round in a circle.
const mostLinks = 40

// Resolve gives the absolute path that a name leads to, with every link followed, even one to a file
// that does not exist yet.
func Resolve(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	links := mostLinks
	return resolve(path, &links)
}

func resolve(path string, linksLeft *int) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil && !isJunction(resolved) {
		return resolved
	}
	parent := filepath.Dir(path)
	if parent == path {
		return path
	}
	parent = resolve(parent, linksLeft)
	path = filepath.Join(parent, filepath.Base(path))
	target, err := os.Readlink(path)
	if err != nil || *linksLeft == 0 {
		return path
	}
	*linksLeft--
	if !filepath.IsAbs(target) {
		target = filepath.Join(parent, target)
	}
	return resolve(filepath.Clean(target), linksLeft)
}

// isJunction reports whether a path is or goes through a Windows junction, which EvalSymlinks does not follow.
func isJunction(path string) bool {
	if filepath.Separator != '\\' {
		return false
	}
	for ; filepath.Dir(path) != path; path = filepath.Dir(path) {
		if _, err := os.Readlink(path); err == nil {
			return true
		}
	}
	return false
}
