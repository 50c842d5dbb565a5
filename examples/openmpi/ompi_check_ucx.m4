# SYNOPSIS
#
#   OMPI_CHECK_UCX(PREFIX, [IF-FOUND], [IF-NOT-FOUND])
#
# DESCRIPTION
#
#   For Open MPI 5 and 6, in place of config/ompi_check_ucx.m4. Sets
#   PREFIX_CPPFLAGS, PREFIX_LDFLAGS and PREFIX_LIBS for one component, and
#   the feature defines that the components read.
#
# LICENSE
#
#   Copyright (c) 2027 The ucx-pmix-m4 authors
#
#   Copying and distribution of this file, with or without modification, are
#   permitted in any medium without royalty provided the copyright notice
#   and this notice are preserved. This file is offered as-is, without any
#   warranty.

#serial 3

AC_DEFUN([OMPI_CHECK_UCX],
[m4_ifblank([$1], [m4_fatal([$0: PREFIX is empty])])dnl
AX_CHECK_UCX([1.9])
OPAL_SUMMARY_ADD([Transports], [Open UCX], [], [$have_ucx])
AS_IF([test "$have_ucx" = yes],
  [AS_IF([test -z "$ompi_ucx_features"], [_OMPI_UCX_FEATURES])
   $1_CPPFLAGS=$UCX_CPPFLAGS $1_LDFLAGS= $1_LIBS=$UCX_LTLIBS
   _OMPI_UCX_WRAPPER_FLAGS([$1])
   $2],
  [$3])
dnl Drop the -luct that btl/uct adds, which could mean another copy.
AC_CONFIG_COMMANDS_PRE([$1_LIBS=$UCX_LTLIBS])])

# _OMPI_UCX_FEATURES
# ------------------
AC_DEFUN([_OMPI_UCX_FEATURES],
[ompi_ucx_features=known
AX_CHECK_UCX_DECLS([ucp_tag_send_nbr ucp_ep_flush_nb ucp_worker_flush_nb
  ucp_request_check_status ucp_put_nb ucp_get_nb ucp_put_nbx ucp_get_nbx
  ucp_atomic_op_nbx ucp_ep_flush_nbx ucp_tag_send_nbx ucp_tag_send_sync_nbx
  ucp_tag_recv_nbx ucp_rkey_compare ucm_test_events ucm_test_external_events
  UCP_ATOMIC_POST_OP_AND UCP_ATOMIC_POST_OP_OR UCP_ATOMIC_POST_OP_XOR
  UCP_ATOMIC_FETCH_OP_FAND UCP_ATOMIC_FETCH_OP_FOR UCP_ATOMIC_FETCH_OP_FXOR
  UCP_PARAM_FIELD_ESTIMATED_NUM_PPN UCP_PARAM_FIELD_NODE_LOCAL_ID
  UCP_WORKER_FLAG_IGNORE_REQUEST_LEAK UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS
  UCP_OP_ATTR_FLAG_MULTI_SEND UCP_ATTR_FIELD_MEMORY_TYPES
  UCP_MEM_MAP_SYMMETRIC_RKEY UCP_EP_ATTR_FIELD_TRANSPORTS UCS_MEMORY_TYPE_RDMA],
[#include <ucp/api/ucp.h>
#include <ucm/api/ucm.h>])
_OMPI_UCX_IMPLIES([ucp_tag_send_nbr], [HAVE_UCP_TAG_SEND_NBR])
_OMPI_UCX_IMPLIES([UCP_WORKER_ATTR_FIELD_ADDRESS_FLAGS],
  [HAVE_UCP_WORKER_ADDRESS_FLAGS])
_OMPI_UCX_IMPLIES([UCP_ATTR_FIELD_MEMORY_TYPES], [HAVE_UCP_ATTR_MEMORY_TYPES])
dnl The function takes that type.
_OMPI_UCX_IMPLIES([ucp_tag_send_nbx], [HAVE_UCP_REQUEST_PARAM_T])])

# _OMPI_UCX_IMPLIES(NAME, DEFINE)
# -------------------------------
m4_define([_OMPI_UCX_IMPLIES],
[AS_IF([test "$ac_cv_have_decl_$1" = yes],
  [AC_DEFINE([$2], [1], [Define to 1 if UCX has $1.])])])

# _OMPI_UCX_WRAPPER_FLAGS(PREFIX)
# -------------------------------
# For a built-in component, Open MPI hands flags to the wrapper compilers.  Give
# them once, and as libraries: to a -L among the LDFLAGS it would add a run path.
AC_DEFUN([_OMPI_UCX_WRAPPER_FLAGS],
[$1_WRAPPER_EXTRA_LDFLAGS= $1_WRAPPER_EXTRA_LIBS=
AS_IF([test "$compile_mode" = static && test -z "$ompi_ucx_in_wrappers"],
  [ompi_ucx_in_wrappers=yes
   $1_WRAPPER_EXTRA_LIBS="$UCX_LDFLAGS $UCX_LIBS"])])
