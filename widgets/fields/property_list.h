#pragma once

#include "core/model/problem.h"
#include "widgets/fields/field_rows.h"

namespace scrollwork {

/// The free properties of one thing, or those that several have in common, and a button that adds one.
class PropertyList : public QWidget {
    Q_OBJECT

public:
    explicit PropertyList(const FieldContext& context);

    /// See editPropertiesAt for what `owners` may be.
    void present(std::vector<Place> owners, ValueHome home);

private:
    /// Asks for a name and a kind. A property with no name is a new one.
    void change(const Field& property);

    FieldContext m_context;
    std::vector<Place> m_owners;
    FieldRows* m_rows;
};

} // namespace scrollwork
