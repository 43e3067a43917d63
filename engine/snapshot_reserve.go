package engine

import "slices"

func (d door) Reserve(snapshot any) {
	s, into := d.sim, snapshot.(*Snapshot)
	for a := range s.store.owned.each {
		values := &into.columns[a].values
		*values = slices.Grow(*values, max(s.store.room-len(*values), 0))
	}
}
