package search

import "hash/maphash"

// A keySet remembers keys by a 128-bit hash of each, in a table with open addressing.
//
// The hash's seeds are new in every process, so no file can be made to collide. In a
// search of a billion states, the chance that two are taken for one is below 10^-20.
// The seeds change nothing else: the table is never read in order.
type keySet struct {
	slots [][2]uint64 // zero where empty
	count int
	seeds [2]maphash.Seed
}

// add reports whether a key is new.
func (set *keySet) add(key []byte) bool {
	if set.slots == nil {
		set.slots, set.seeds = make([][2]uint64, 1024), [2]maphash.Seed{maphash.MakeSeed(), maphash.MakeSeed()}
	}
	if set.count > len(set.slots)*3/4 {
		old := set.slots
		set.slots, set.count = make([][2]uint64, 2*len(old)), 0
		for _, hash := range old {
			if hash != [2]uint64{} {
				set.insert(hash)
			}
		}
	}
	return set.insert(set.hash(key))
}

func (set *keySet) has(key []byte) bool { return *set.slotOf(set.hash(key)) != [2]uint64{} }

func (set *keySet) hash(key []byte) [2]uint64 {
	return [2]uint64{maphash.Bytes(set.seeds[0], key), maphash.Bytes(set.seeds[1], key) | 1}
}

func (set *keySet) insert(hash [2]uint64) bool {
	slot := set.slotOf(hash)
	if *slot == hash {
		return false
	}
	*slot = hash
	set.count++
	return true
}

// slotOf returns the slot that has a hash, or the empty one where it belongs.
func (set *keySet) slotOf(hash [2]uint64) *[2]uint64 {
	for mask, at := uint64(len(set.slots)-1), hash[0]; ; at++ {
		if slot := &set.slots[at&mask]; *slot == hash || *slot == [2]uint64{} {
			return slot
		}
	}
}
