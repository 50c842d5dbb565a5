/* Lists the components of a real UCX, 1.7 or later. */
#include <stdio.h>
#include <uct/api/uct.h>

int main(void)
{
    uct_component_h *components;
    unsigned count;

    if (uct_query_components(&components, &count) != UCS_OK)
        return 1;
    for (unsigned i = 0; i < count; i++) {
        uct_component_attr_t attributes = {
            .field_mask = UCT_COMPONENT_ATTR_FIELD_NAME,
        };

        if (uct_component_query(components[i], &attributes) == UCS_OK)
            puts(attributes.name);
    }
    uct_release_component_list(components);
    return 0;
}
