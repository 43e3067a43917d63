package filemenu

// An OpenFile is an effect file that the window has open.
type OpenFile struct {
	// Path is absolute.
	Path    string
	Unsaved bool
}

// OpenPaths lists the open effects that have files.
func (c *Controller) OpenPaths() (files []OpenFile) {
	if doc := c.ws.Document(); doc.Path() != "" {
		files = append(files, OpenFile{doc.Path(), doc.Dirty()})
	}
	return files
}

// FilesMoved has the open effects follow files or folders that have been renamed or moved, in their unsaved edits
// and undo history too. It takes new absolute paths by old ones. Call it once the files on disk are all updated.
func (c *Controller) FilesMoved(moved map[string]string) {
	c.ws.Document().FollowMoves(moved)
	c.reread()
}
