package draft

// ReadBinary gives the first file that can be had, of some paths from the source's folder, for a reader to convert.
func (d *Draft) ReadBinary(paths ...string) (data []byte, ok bool) {
	for _, name := range paths {
		if data, ok := d.readAsset(name); ok {
			return data, true
		}
	}
	return nil, false
}
