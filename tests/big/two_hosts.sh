#!/usr/bin/env bash
# two_hosts.sh COMMAND...: runs one rank here and one in a second network namespace, joined by a
# virtual cable. Start it in a namespace of its own. Exits 77 if the cable cannot be made.
# The last line of output is how many bytes crossed.
set -eu

# mpirun calls this script back in place of ssh: HOST COMMAND...
if [[ -n ${FAR_HOST_PID:-} ]]; then
  shift
  exec nsenter --target "$FAR_HOST_PID" --net --uts sh -c "$*"
fi

coproc far { exec unshare --net --uts sh -c 'echo far >/proc/sys/kernel/hostname; echo $$; exec cat'; }
read -r FAR_HOST_PID <&"${far[0]}" || exit 77
export FAR_HOST_PID
trap 'kill "$FAR_HOST_PID"' EXIT

ip link add near type veth peer name far netns "$FAR_HOST_PID" || exit 77
ip address add 10.77.0.1/24 dev near
ip link set near up
nsenter --target "$FAR_HOST_PID" --net sh -ec \
  'ip link set lo up; ip address add 10.77.0.2/24 dev far; ip link set far up'

mpirun -n 2 --host 10.77.0.1,10.77.0.2 --bind-to none --mca btl self,tcp \
  --mca mpi_yield_when_idle 1 --mca plm_rsh_agent "$(realpath "$0")" "$@"
awk '$1 == "near:" { print $2 + $10 }' /proc/net/dev
