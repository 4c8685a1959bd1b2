// Package meter shares one machine among visitors who do not trust each other.
//
//	Queue      takes turns at something scarce, such as a worker process
//	Processor  counts each session's processor time, and slows those that take much
//	Memory     a budget of bytes, from which no visitor can take the last
//
// All three are fair at two levels, since keys are free to make: first between
// addresses, and then between the keys at one address.
package meter

// An Owner is who work is done for. All the guests at an address are one Owner.
type Owner struct {
	Address string
	Key     string
}

// site is the account that all the owners at one address share.
func (o Owner) site() Owner { return Owner{Address: o.Address, Key: "*"} }
